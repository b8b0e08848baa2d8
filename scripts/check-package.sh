#!/usr/bin/env bash
# Packs the project, installs the tarball in an empty folder and uses it there as a user would.
set -euo pipefail
cd "$(dirname "$0")/.."
tsc="$PWD/node_modules/.bin/tsc"
type_roots="$PWD/node_modules/@types"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

npm pack --silent --pack-destination "$folder" >/dev/null
cd "$folder"
echo '{"private": true, "type": "module"}' >package.json
npm install --silent --no-audit --no-fund ./countersign-*.tgz

env -u DATABASE_URL -u REDIS_URL node_modules/.bin/countersign migrate | grep '^Applied 0000_'
test -f node_modules/countersign/dist/console/index.html
test -f node_modules/countersign/examples/refunds/countersign.yaml

cat >use.ts <<'TS'
import * as client from "countersign/client";
import { startTestkit } from "countersign/testkit";

if (Object.keys(client).length === 0) throw new Error("countersign/client exports nothing");
await (await startTestkit()).close();
TS
"$tsc" --strict --module nodenext --target es2023 --types node --typeRoots "$type_roots" use.ts
node use.js
echo "The package installs, migrates, and imports with types"
