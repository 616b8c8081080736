# Parlour for a school's server. docs/reference/hosting.md says how to run it.

FROM docker.io/library/maven:3.9-eclipse-temurin-17-noble AS build
# npm fetches the handwriting font.
RUN apt-get update -q && apt-get install -qy --no-install-recommends npm
WORKDIR /source
COPY . .
RUN mvn --batch-mode --no-transfer-progress -DskipTests -Pbundle package \
 && mkdir /opt/parlour \
 && tar -xzf target/parlour-*-linux-*.tar.gz -C /opt/parlour --strip-components 1 --no-same-owner

FROM docker.io/library/debian:12-slim
RUN useradd --uid 10001 --create-home parlour && install -d -o parlour /data
COPY --from=build /opt/parlour /opt/parlour
USER 10001
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_HOME=/data PORT=8080 PARLOUR_JAVA_OPTS=-XX:MaxRAMPercentage=60
VOLUME /data
EXPOSE 8080
# Options after the image's name, such as --public-url, are added to these.
ENTRYPOINT ["parlour", "serve", "--host", "0.0.0.0"]
