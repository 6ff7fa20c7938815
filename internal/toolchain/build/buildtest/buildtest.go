// Package buildtest is for tests that build many workers, and would spend most of their time in the linker.
package buildtest

import (
	"flag"
	"runtime/debug"
	"testing"

	"github.com/kata/kata/internal/toolchain/build"
)

// Tools links together what parallel tests build.
var Tools = build.New().Batched()

// Main runs the tests, with enough of them side by side to fill a batch.
func Main(m *testing.M) {
	flag.Set("test.parallel", "12")
	debug.SetGCPercent(400) // as the command does
	m.Run()
}
