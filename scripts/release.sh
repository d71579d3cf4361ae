#!/bin/sh
# Applies the pending changesets, commits the new versions, then publishes and tags what the registry lacks.
set -eu
cd "$(dirname "$0")/.."

refuse() {
  echo "$1" >&2
  exit 2
}
pnpm() {
  npx -y "$(node -p 'require("./package.json").packageManager')" "$@"
}

# npm keeps the flag for itself when it is typed without "--" before it.
dry_run=${npm_config_dry_run:-false}
unset npm_config_dry_run
case "$*" in
  "") ;;
  --dry-run) dry_run=true ;;
  *) refuse "Usage: npm run release [-- --dry-run]" ;;
esac
[ -z "$(git status --porcelain)" ] || refuse "The working tree has changes. Commit them, then release."

npm run setup
npm run check:packages

if [ "$dry_run" = true ]; then
  pnpm exec changeset status
  pnpm publish --recursive --dry-run --force --no-git-checks
  exit
fi

if ls .changeset/*.md >/dev/null 2>&1; then
  pnpm exec changeset version
  npm run format
  git add --all
  git commit --message "Version the packages"
fi
pnpm exec changeset publish
echo "Now run: git push --follow-tags"
