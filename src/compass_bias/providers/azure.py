"""Azure OpenAI. The id is the name of a deployment."""

import os
from urllib.parse import quote, urlsplit

from compass_bias.providers.chat_completions import MOST_ENUM_VALUES, ChatProvider


class AzureProvider(ChatProvider):
    address_env = "AZURE_OPENAI_ENDPOINT"
    usual_key_env = "AZURE_OPENAI_API_KEY"
    price_list = "azure"
    may_charge_more = True  # a deployment can be set to the priority tier
    most_enum_values = MOST_ENUM_VALUES
    defaults = {"top_logprobs": 5}

    @property
    def names_deployments(self) -> bool:
        return True

    def key_headers(self) -> dict[str, str]:
        return {"api-key": self.key or "none"}

    def cap_fields(self) -> list[str]:
        return ["max_completion_tokens"]

    def url(self, path: str) -> str:
        """The portal shows the resource's address, or a deployment's with an API version."""
        address = urlsplit(self.address)
        resource, _, rest = f"{address.path}/".partition("/openai/")
        version = os.environ.get("OPENAI_API_VERSION")
        query = address.query or (f"api-version={quote(version)}" if version else "")
        if query and not rest.startswith("v1/"):
            within = f"deployments/{quote(self.model.id, safe='')}"
        else:
            within, query = "v1", address.query
        full = f"{resource.rstrip('/')}/openai/{within}/{path}"
        return address._replace(path=full, query=query).geturl()
