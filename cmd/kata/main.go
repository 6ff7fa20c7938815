// Kata is a toolkit for learning backtracking in Go. It writes an exercise from
// a spec, judges a solution, and says why a wrong one is wrong.
//
// Run kata help for the commands. The exit status is 0 on success, 1 if the
// solution or the spec under test is at fault, and 2 for anything else.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec"
)

const (
	exitOK = iota
	exitAtFault
	exitTrouble
)

// errAtFault ends a command that has already reported what is wrong with a solution or a spec.
var errAtFault = errors.New("at fault")

func faultUnless(sound bool) error {
	if sound {
		return nil
	}
	return errAtFault
}

func main() {
	debug.SetGCPercent(400) // most commands are done before their garbage matters
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal lets the command clean up. A second ends the program at once.
	context.AfterFunc(ctx, stop)
	c := newCLI(os.Stdout, os.Stderr)
	os.Exit(c.report(ctx, c.root().ExecuteContext(ctx)))
}

// report says why a command failed, and returns the exit status.
func (c *cli) report(ctx context.Context, err error) int {
	var problems *spec.Problems
	switch {
	case err == nil:
		return exitOK
	case ctx.Err() != nil:
		fmt.Fprintln(c.stderr, "kata: interrupted")
		return exitTrouble
	case errors.Is(err, errAtFault):
		return exitAtFault
	case errors.As(err, &problems):
		c.app.CompleteProblems(ctx, err)
		fmt.Fprintln(c.stderr, prose.Printable(err.Error()))
		return exitAtFault
	}
	fmt.Fprintln(c.stderr, "kata:", prose.Printable(strings.TrimSpace(err.Error())))
	return exitTrouble
}
