FROM rust:1-trixie AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home intake \
    && install --directory --owner intake --mode 0700 /data
COPY --from=build /src/target/release/intake /usr/local/bin/intake
USER 10001
# The database, its key and the forms folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["intake"]
CMD ["serve"]
