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
	"strings"
	"syscall"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/spec"
)

const (
	exitOK = iota
	exitAtFault
	exitTrouble
)

// errAtFault ends a command that has already reported what is wrong with a solution or a spec.
var errAtFault = errors.New("at fault")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal lets the command clean up. A second ends the program at once.
	context.AfterFunc(ctx, stop)
	a := newApp(os.Stdout, os.Stderr)
	os.Exit(a.report(ctx, a.root().ExecuteContext(ctx)))
}

// report says why a command failed, and returns the exit status.
func (a *app) report(ctx context.Context, err error) int {
	var problems *spec.Problems
	switch {
	case err == nil:
		return exitOK
	case ctx.Err() != nil:
		fmt.Fprintln(a.stderr, "kata: interrupted")
		return exitTrouble
	case errors.Is(err, errAtFault):
		return exitAtFault
	case errors.As(err, &problems):
		a.addTypeErrors(ctx, err)
		fmt.Fprintln(a.stderr, judge.Printable(err.Error()))
		return exitAtFault
	}
	message := judge.Printable(strings.TrimSpace(err.Error()))
	if !strings.HasPrefix(message, "kata ") {
		message = "kata: " + message
	}
	fmt.Fprintln(a.stderr, message)
	return exitTrouble
}

// addTypeErrors completes the problems of every spec that err joins.
func (a *app) addTypeErrors(ctx context.Context, err error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		model.Explain(ctx, a.tools, err)
		return
	}
	for _, err := range joined.Unwrap() {
		a.addTypeErrors(ctx, err)
	}
}
