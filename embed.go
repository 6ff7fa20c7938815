// Package kata holds the files that the kata command carries with it. The
// command is in cmd/kata, and package katatest is what generated suites call.
package kata

import "embed"

// Files holds the built-in katas, the pages on causes, and the judge's sources,
// which a workspace gets a copy of. It serves the command alone: what it holds
// changes between releases.
//
// No pattern can leave out the judge's tests, so readers must skip them.
//
//go:embed go.mod go.sum problems/*.yaml solutions/*/solution.go solutions/*/testdata/cases.json
//go:embed katatest/*.go katatest/guard/*.go internal/judge/*.go internal/value/*.go internal/worker/*.go
//go:embed internal/probe/*.go docs/causes/*.md
var Files embed.FS
