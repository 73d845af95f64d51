#!/usr/bin/env bash
# Runs the test of the real data channel in a network namespace that has nothing but loopback. Linux only;
# it needs a built site and iproute2.
set -euo pipefail
cd "$(dirname "$0")/../.."
flags=(--net)
((EUID == 0)) || flags+=(--map-root-user)
DIRECT_REQUIRED=1 exec unshare "${flags[@]}" sh -c \
  'ip link set lo up && exec npx playwright test -c tests/browser direct-path.spec.ts'
