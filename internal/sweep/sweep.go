// Package sweep keeps go test quick. Unless the environment has KATA_SWEEP=1, a test
// that builds a program for every item of a set takes a sample, and costly rare paths are skipped.
package sweep

import (
	"os"
	"testing"
)

// On reports whether this is a sweep.
func On() bool { return os.Getenv("KATA_SWEEP") == "1" }

// Sample returns n items, evenly spaced and the same every time. In a sweep it returns them all.
func Sample[T any](items []T, n int) []T {
	if On() || n >= len(items) {
		return items
	}
	sample := make([]T, n)
	for i := range sample {
		sample[i] = items[i*len(items)/n]
	}
	return sample
}

// Only skips a test unless this is a sweep.
func Only(t testing.TB) {
	t.Helper()
	if !On() {
		t.Skip("needs KATA_SWEEP=1")
	}
}
