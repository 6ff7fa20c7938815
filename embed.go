// Package kata holds the files that the kata command carries with it. The
// command is in cmd/kata, and package katatest is what generated suites call.
package kata

import "embed"

// Files holds the built-in katas, the pages on causes, and the judge's sources,
// which a workspace gets a copy of. It serves the command alone: what it holds
// changes between releases.
//
// Only cmd/kata imports it, and hands it down, so that editing a spec rebuilds nothing else.
// No pattern can leave out the judge's tests, so readers must skip them.
//
//go:embed go.mod problems/*.yaml solutions/*/solution.go solutions/*/testdata/cases.json
//go:embed katatest/*.go katatest/guard/*.go internal/judge/*.go internal/judge/*/*.go internal/solution/folder/*.go internal/workspace/receipt/*.go
//go:embed docs/causes/*.md docs/lessons/*.md
var Files embed.FS
