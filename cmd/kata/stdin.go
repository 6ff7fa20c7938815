package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"github.com/kata/kata/internal/spec"
)

// readInput returns the text that the value of --input stands for.
func readInput(ctx context.Context, flag string) (string, error) {
	if flag != "-" {
		return flag, nil
	}
	text, err := readStdin(ctx)
	if err == nil && text == "" {
		err = errors.New("--input is -, but standard input is empty")
	}
	return text, err
}

// readStdin reads just enough for an input that is too large to be refused, and gives way to Ctrl-C.
func readStdin(ctx context.Context) (string, error) {
	var text bytes.Buffer
	done := make(chan error, 1)
	go func() {
		_, err := text.ReadFrom(io.LimitReader(os.Stdin, spec.MaxBytes+1))
		done <- err
	}()
	select {
	case err := <-done:
		return text.String(), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
