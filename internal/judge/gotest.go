package judge

// This file holds what katatest and its guard share. Katatest cannot import the
// guard, which starts a worker in any program that links it.

import (
	"os"
	"regexp"
	"slices"

	"github.com/kata/kata/internal/judge/prose"
)

const (
	// InProcessEnv names the switch that makes go test call the solution directly, for a debugger.
	InProcessEnv = "KATA_INPROCESS"
	// TimeoutFlag names the flag of go test that changes the time limit.
	TimeoutFlag = "kata.timeout"
)

// InProcess reports whether the switch that InProcessEnv names is on.
func InProcess() bool { return !slices.Contains([]string{"", "0", "false"}, os.Getenv(InProcessEnv)) }

// DebugCommand returns the shell command that runs the failing case of the suite
// in pkg under Delve, or "" if no one case of it shows the failure.
func (f *Failure) DebugCommand(pkg string) string {
	if f.Case.Name == "" || f.Cause == NotStarted || f.After != nil {
		return ""
	}
	return InProcessEnv + "=1 " + prose.Command("dlv", "test", pkg, "--", "-test.run", "/^"+regexp.QuoteMeta(f.Case.Name)+"$")
}

var stdout, stderr = os.Stdout, os.Stderr

// Hush discards what this process prints, until Unhush.
func Hush() {
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0) // writes to a nil file fail harmlessly
	os.Stderr = os.Stdout
}

// Unhush gives this process its own output back.
func Unhush() { os.Stdout, os.Stderr = stdout, stderr }
