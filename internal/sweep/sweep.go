// Package sweep keeps go test quick. A test that builds a program for every
// item of a large set takes a sample, unless the environment has KATA_SWEEP=1.
package sweep

import (
	"os"
	"testing"
)

func on() bool { return os.Getenv("KATA_SWEEP") == "1" }

// Sample returns n items, evenly spaced and the same every time. In a sweep it returns them all.
func Sample[T any](items []T, n int) []T {
	if on() || n >= len(items) {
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
	if !on() {
		t.Skip("needs KATA_SWEEP=1")
	}
}
