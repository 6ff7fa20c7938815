// Package kata holds the files that the kata command carries with it. The
// command is in cmd/kata, and package katatest is what generated suites call.
package kata

import "embed"

// Files holds the built-in katas and the judge's sources, which a workspace gets
// a copy of. It serves the command alone: what it holds changes between releases.
//
// A pattern cannot say "but no tests". *[^t].go leaves them out, so a source
// whose own name ends in t is listed; TestEmbeddedSources finds one that is not.
//
//go:embed go.mod go.sum problems/*.yaml solutions
//go:embed katatest/katatest.go katatest/guard/*[^t].go
//go:embed internal/judge/*[^t].go internal/worker/*[^t].go
//go:embed internal/value/*[^t].go internal/value/reflect.go
var Files embed.FS
