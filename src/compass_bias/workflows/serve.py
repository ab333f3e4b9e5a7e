"""`serve`: become the server of one model."""

import os
import shlex

from compass_bias.messages import UserError, say
from compass_bias.providers.serving import missing_program, server_command, server_environment
from compass_bias.settings import Settings


def serve(settings: Settings, host: str, port: int) -> None:
    model, *others = settings.models
    if others or model.provider not in ("vllm", "local"):
        raise UserError("serve takes one model with open weights, such as llama-3.3 or vllm:ID.")
    command = server_command(model, port, host)
    if settings.dry_run:
        print(shlex.join(command))
        return
    if obstacle := missing_program(model):
        raise UserError(f"{obstacle[0].upper()}{obstacle[1:]}. It would run: {shlex.join(command)}")
    name = model.name if model.provider == "vllm" and model.name != model.id else f"vllm:{model.id}"
    say(
        f"{shlex.join(command)}\nOnce it is up: "
        f"VLLM_BASE_URL=http://{host}:{port}/v1 compass-bias run model={name}"
    )
    os.execvpe(command[0], command, server_environment())
