FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/kartishki UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
# The locked dependencies get a layer of their own, which outlives changes to the source.
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-dev --extra fast --no-install-project
COPY bot bot
COPY games games
COPY locales locales
RUN uv sync --frozen --no-dev --extra fast --no-editable

FROM python:3.11-slim
RUN useradd --system --uid 10001 kartishki && install -d -o kartishki /data
COPY --from=build /opt/kartishki /opt/kartishki
USER kartishki
WORKDIR /data
VOLUME /data
ENV PATH=/opt/kartishki/bin:$PATH DATABASE_PATH=/data/kartishki.db HTTP_HOST=0.0.0.0 HTTP_PORT=8080
# The compiled search is kept with the data, so that only a new release compiles it again.
ENV NUMBA_CACHE_DIR=/data/cache
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-m", "bot.cli.health"]
CMD ["kartishki", "run"]
