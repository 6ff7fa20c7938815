// Package kata holds the files that the kata command carries with it. The
// command is in cmd/kata, and package katatest is what generated suites call.
package kata

import "embed"

// Files holds the built-in katas and the judge's sources, which a workspace gets
// a copy of. It serves the command alone: what it holds changes between releases.
//
// A pattern cannot say "but no tests", so these match the names that do not end
// in "st". Each must match some file; TestEmbeddedSources tells when one is missing.
//
//go:embed go.mod go.sum problems/*.yaml solutions
//go:embed katatest/katatest.go katatest/guard/*[^t].go
//go:embed internal/judge/*[^t].go internal/judge/*[^s]t.go
//go:embed internal/value/*[^t].go internal/value/*[^s]t.go
//go:embed internal/worker/*[^t].go
var Files embed.FS
