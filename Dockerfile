FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir '/src[push]' \
    && useradd --system --uid 900 mafia \
    && install -d -o mafia -m 700 /data

USER mafia
ENV MAFIA_INSTANCE=/data
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["mafia", "serve"]
