FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY pressbox /src/pressbox
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system --create-home --home-dir /data pressbox

USER pressbox
WORKDIR /data
VOLUME /data
ENV PRESSBOX_DB=/data/pressbox.db
ENTRYPOINT ["pressbox"]
CMD ["run"]
