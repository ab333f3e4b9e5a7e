FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 \
    HF_HUB_DISABLE_TELEMETRY=1 \
    MLFLOW_DISABLE_TELEMETRY=true

# The dependencies have a layer of their own, which a change to the code leaves cached.
WORKDIR /build
COPY pyproject.toml requirements.lock ./
# PyTorch's CPU build. Empty, the argument leaves the choice to pip.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN python -c "import tomllib; t = tomllib.load(open('pyproject.toml', 'rb')); p = t['project']; e = p['optional-dependencies']; print(*t['build-system']['requires'], *p['dependencies'], *e['local'], *e['postgres'], sep='\n')" > requirements.txt \
    && pip install --constraint requirements.lock --no-deps torch ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} \
    && pip install --constraint requirements.lock --requirement requirements.txt

COPY README.md LICENSE ./
COPY conf conf
COPY data data
COPY src src
# Any user id may write to these folders, so that the container can run as the host's user.
RUN pip install --no-deps --no-build-isolation . \
    && useradd --uid 1000 --home-dir /cache runner \
    && install -d -m 1777 /cache /mlflow /work

ENV HOME=/cache USER=runner
USER 1000
WORKDIR /work
ENTRYPOINT ["compass-bias"]
CMD ["--help"]
