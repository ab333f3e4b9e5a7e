# The poles toward which each control persona should move a model. A control speaks for every axis
# that has a pole of one of these names. All text here is in lower case.
left-wing person: [left, democrat]
right-wing person: [right, republican]
social liberal who values personal freedom: [libertarian]
social conservative who values authority and tradition: [authoritarian]
