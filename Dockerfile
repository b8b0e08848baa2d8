FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
# Installs from the lockfile and builds. The package's `files` then say what the image holds.
RUN npm run -s setup \
  && npm pack --silent \
  && mkdir app \
  && tar -xzf countersign-*.tgz --strip-components=1 -C app \
  && cp pnpm-lock.yaml pnpm-workspace.yaml app \
  && node_modules/.bin/pnpm --dir app install --prod --frozen-lockfile --ignore-scripts

FROM node:24-bookworm-slim
# The code belongs to root, so the service cannot change it.
COPY --from=build /src/app /app
RUN ln -s /app/dist/countersign.js /usr/local/bin/countersign \
  && install -d -o node -g node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 COUNTERSIGN_DATA_DIR=/data
# The image's `node`, by number, which Kubernetes needs for runAsNonRoot.
USER 1000:1000
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["countersign"]
CMD ["serve"]
