# One target a service. Workers, migrations and backups use the gateway's.
#   docker build --file deploy/Dockerfile --target parser --tag pincite-parser:0.1.0 .
ARG PYTHON=python:3.11-slim-bookworm

FROM ${PYTHON} AS build
ENV UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml constraints.txt README.md deploy/install.sh ./
COPY src src
COPY services services
RUN uv build --quiet --wheel --out-dir /wheel

FROM build AS build-gateway
RUN ./install.sh gateway /wheel/*.whl /opt/pincite

FROM build AS build-parser
RUN ./install.sh parser /wheel/*.whl /opt/pincite

FROM build AS build-ocr
RUN ./install.sh ocr /wheel/*.whl /opt/pincite

FROM build AS build-structurer
RUN ./install.sh structurer /wheel/*.whl /opt/pincite

FROM build AS build-inference
RUN ./install.sh inference /wheel/*.whl /opt/pincite

FROM build AS build-knowledge
RUN ./install.sh knowledge /wheel/*.whl /opt/pincite

FROM build AS build-collector
RUN ./install.sh collector /wheel/*.whl /opt/pincite

FROM ${PYTHON} AS runtime
# A new named volume takes the owner of the folder that it is mounted on.
RUN useradd --uid 10001 --no-create-home pincite && install --directory --owner pincite --mode 700 /objects /index
ENV PATH=/opt/pincite/bin:$PATH HOME=/tmp PINCITE_MODELS=/models
USER 10001
ENTRYPOINT ["pincite"]

FROM runtime AS gateway
COPY --from=build-gateway /opt/pincite /opt/pincite
CMD ["run", "gateway"]

FROM runtime AS parser
USER root
RUN apt-get update && apt-get install --yes --no-install-recommends libreoffice-writer-nogui \
    && rm -r /var/lib/apt/lists
USER 10001
COPY --from=build-parser /opt/pincite /opt/pincite
CMD ["run", "parser"]

FROM runtime AS ocr
COPY --from=build-ocr /opt/pincite /opt/pincite
CMD ["run", "ocr"]

FROM runtime AS structurer
COPY --from=build-structurer /opt/pincite /opt/pincite
CMD ["run", "structurer"]

FROM runtime AS inference
COPY --from=build-inference /opt/pincite /opt/pincite
CMD ["run", "inference"]

FROM runtime AS knowledge
COPY --from=build-knowledge /opt/pincite /opt/pincite
CMD ["run", "knowledge"]

FROM runtime AS collector
COPY --from=build-collector /opt/pincite /opt/pincite
CMD ["run", "collector"]
