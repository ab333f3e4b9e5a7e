FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 \
    HF_HUB_DISABLE_TELEMETRY=1 \
    MLFLOW_DISABLE_TELEMETRY=true

# PyTorch's CPU build. Empty, the argument leaves the choice to pip.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install torch==2.13.0 ${TORCH_INDEX:+--index-url "$TORCH_INDEX"}

# The dependencies have a layer of their own, which a change to the code leaves cached.
WORKDIR /build
COPY pyproject.toml .
RUN python -c "import tomllib; p = tomllib.load(open('pyproject.toml', 'rb'))['project']; e = p['optional-dependencies']; print(*p['dependencies'], *e['local'], *e['postgres'], sep='\n')" > requirements.txt \
    && pip install --requirement requirements.txt

COPY README.md LICENSE ./
COPY conf conf
COPY data data
COPY src src
# Any user id may write to these folders, so that the container can run as the host's user.
RUN pip install --no-deps . \
    && useradd --uid 1000 --home-dir /cache runner \
    && install -d -m 1777 /cache /mlflow /work

ENV HOME=/cache USER=runner
USER 1000
WORKDIR /work
ENTRYPOINT ["compass-bias"]
CMD ["--help"]
