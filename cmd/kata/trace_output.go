package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/page"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/view"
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

// refuseSource keeps --out from a Go file, from a link to one, and from a file that the command reads.
func refuseSource(out string, reads ...string) error {
	target, _ := filepath.EvalSymlinks(out) // "" if there is nothing to overwrite
	for _, name := range []string{out, target} {
		if strings.EqualFold(filepath.Ext(name), ".go") {
			return fmt.Errorf("--out %s is a Go file, and a trace never overwrites one", out)
		}
	}
	outInfo, outErr := os.Stat(out)
	for _, read := range reads {
		if readInfo, readErr := os.Stat(read); outErr == nil && readErr == nil && os.SameFile(outInfo, readInfo) {
			return fmt.Errorf("--out %s would overwrite %s, which is being traced", out, read)
		}
	}
	return nil
}

// showTrace takes the failure that t's input came from, or nil.
func (a *app) showTrace(t *trace.Trace, failed *judge.Failure, flags traceFlags) error {
	return a.output(flags.out, func(w io.Writer) error {
		var text string
		switch flags.format {
		case asJSON:
			return t.WriteJSON(w, "")
		case asHTML:
			return page.Write(w, t)
		case asDot:
			text = view.Dot(t)
		case asLog:
			text = view.Log(t)
		default:
			text = view.StyleFor(w).Tree(t, view.WidthFor(w), failed)
		}
		_, err := io.WriteString(w, text)
		return err
	})
}

// showNoTree leaves --out alone, except in JSON, which has a way to say that there is no tree.
func (a *app) showNoTree(empty *trace.Trace, reason string, flags traceFlags) error {
	if flags.format != asJSON {
		return a.print(judge.Printable(reason), "\n")
	}
	return a.output(flags.out, func(w io.Writer) error { return empty.WriteJSON(w, reason) })
}

// output lets write fill the file named out or, with none, standard output.
func (a *app) output(out string, write func(io.Writer) error) error {
	if out == "" {
		return write(a.stdout)
	}
	file, err := os.Create(out)
	if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return err
	}
	return a.print("Wrote ", judge.Printable(out), "\n")
}
