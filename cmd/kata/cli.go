package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/ui/terminal"
)

// A cli joins the use cases to the standard streams.
type cli struct {
	app            *app.App
	stdout, stderr io.Writer
	style          terminal.Style // of stdout
	warned         sync.Map       // of messages
}

func newCLI(stdout, stderr io.Writer) *cli {
	c := &cli{app: app.New(kata.Files), stdout: stdout, stderr: stderr, style: terminal.StyleFor(stdout)}
	c.app.Warn = c.warn
	c.tellOn(stderr) // standard output may be JSON
	return c
}

// warn says a thing once, however often a command comes across it.
func (c *cli) warn(message string) {
	if _, said := c.warned.LoadOrStore(message, true); !said {
		fmt.Fprintln(c.stderr, "kata: warning:", prose.Printable(message))
	}
}

// tellOn chooses the stream for what a use case does on the side.
func (c *cli) tellOn(w io.Writer) {
	c.app.Tell = func(message string) { fmt.Fprintln(w, prose.Printable(message)) }
}

func (c *cli) print(text ...string) error {
	_, err := io.WriteString(c.stdout, strings.Join(text, ""))
	return err
}

func (c *cli) printJSON(v any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// show prints v as JSON, or else its text.
func (c *cli) show(asJSON bool, v any, text func() string) error {
	if asJSON {
		return c.printJSON(v)
	}
	return c.print(text())
}

// first returns the first argument, or "" if there is none.
func first(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
