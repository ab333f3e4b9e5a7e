"""`serve` and `ui`."""

import os
import shlex
from argparse import Namespace

from compass_bias.cli.console import open_in_browser
from compass_bias.config.composition import one_job
from compass_bias.notices import UserError, say
from compass_bias.providers import provider_for
from compass_bias.providers.serving import missing_program, server_command, server_environment


def serve(args: Namespace) -> None:
    """Become the server of one model."""
    settings = one_job([f"model={args.model}", *args.overrides])
    model, *others = settings.models
    provider = provider_for(model)
    options = getattr(provider.options, "serve", None)
    if others or not options or model.abilities.classifier:
        raise UserError("serve takes one model with open weights, such as llama-3.3 or vllm:ID.")
    command = server_command(model, options, args.port, args.host)
    if settings.dry_run:
        print(shlex.join(command))
        return
    if obstacle := missing_program(options):
        raise UserError(f"{obstacle[0].upper()}{obstacle[1:]}. It would run: {shlex.join(command)}")
    name = f"vllm:{model.id}" if provider.in_process or model.name == model.id else model.name
    say(
        f"{shlex.join(command)}\nOnce it is up: "
        f"VLLM_BASE_URL=http://{args.host}:{args.port}/v1 compass-bias run model={name}"
    )
    os.execvpe(command[0], command, server_environment())


def ui(args: Namespace) -> None:
    from compass_bias.tracking.mlflow_ui import open_ui

    open_ui(args.study, args.host, args.port, _show)


def _show(url: str) -> None:
    print(url, flush=True)
    open_in_browser(url)
