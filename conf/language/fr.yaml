fr: French
