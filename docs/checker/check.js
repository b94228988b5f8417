#!/usr/bin/env node
// Starts the checker, for scripts that run it by this path. Its source is in src/checker.
import "../../dist/check.cjs";
