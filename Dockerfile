FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/staydesk UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra s3 --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra s3 --no-editable

FROM python:3.11-slim
RUN useradd --system --uid 10001 staydesk && install -d -o staydesk -m 700 /data
COPY --from=build /opt/staydesk /opt/staydesk
ENV PATH=/opt/staydesk/bin:$PATH STAYDESK_HOME=/data
USER staydesk
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["staydesk"]
CMD ["web", "--host", "0.0.0.0"]
