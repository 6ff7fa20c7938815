// Package kata holds the files that the kata command carries with it. The
// command is in cmd/kata, and package katatest is what generated suites call.
package kata

import "embed"

// Files holds the built-in katas and the judge's sources, which a workspace gets
// a copy of. It serves the command alone: what it holds changes between releases.
//
//go:embed go.sum problems/*.yaml solutions
//go:embed katatest internal/value/*.go internal/worker/*.go internal/judge/*.go
var Files embed.FS
