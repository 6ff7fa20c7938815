package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/ui/page"
	"github.com/kata/kata/internal/ui/terminal"
)

type traceFormat string

const (
	asTree traceFormat = "tree"
	asLog  traceFormat = "log"
	asJSON traceFormat = "json"
	asHTML traceFormat = "html"
	asDot  traceFormat = "dot"
)

var traceFormats = []traceFormat{asTree, asLog, asJSON, asHTML, asDot}

var formatByExtension = map[string]traceFormat{
	"": asTree, ".txt": asTree, ".tree": asTree, ".log": asLog, ".json": asJSON,
	".html": asHTML, ".htm": asHTML, ".dot": asDot, ".gv": asDot,
}

func formatOf(out string) (traceFormat, error) {
	format, ok := formatByExtension[strings.ToLower(filepath.Ext(out))]
	if !ok {
		return "", fmt.Errorf("cannot tell a format from the name %s: end it in .txt, .log, .json, .html or .dot, or give --format", out)
	}
	return format, nil
}

func isTrace(text []byte) bool {
	return terminal.IsTreeOrLog(text) || terminal.IsDot(text) || page.IsPage(text) || trace.IsJSON(text)
}

// showTrace leaves --out alone if there is no tree, except in JSON, which has a way to say so.
func (c *cli) showTrace(t app.Traced, flags traceFlags) error {
	switch {
	case t.Unready != nil:
		text := func() string { return c.style.Check(t.Unready, terminal.Asked(t.Subject, flags.Submission)) }
		return cmp.Or(c.show(flags.format == asJSON, t.Unready, text), errAtFault)
	case t.NoTree != nil && flags.format == asJSON:
		return c.output(flags.Out, func(w io.Writer) error { return t.Trace.WriteJSON(w, t.NoTree.Error()) })
	case t.NoTree != nil:
		return c.print(prose.Printable(t.NoTree.Error()), "\n")
	}
	return c.output(flags.Out, func(w io.Writer) error {
		var text string
		switch flags.format {
		case asJSON:
			return t.Trace.WriteJSON(w, "")
		case asHTML:
			return page.Write(w, t.Trace)
		case asDot:
			text = terminal.Dot(t.Trace)
		case asLog:
			text = terminal.Log(t.Trace)
		default:
			text = terminal.StyleFor(w).Tree(t.Trace, terminal.WidthFor(w), t.Failed)
		}
		_, err := io.WriteString(w, text)
		return err
	})
}

// output lets write fill the file named out or, with none, standard output.
func (c *cli) output(out string, write func(io.Writer) error) error {
	if out == "" {
		return write(c.stdout)
	}
	file, err := os.Create(out)
	if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return err
	}
	return c.print("Wrote ", prose.Printable(out), "\n")
}
