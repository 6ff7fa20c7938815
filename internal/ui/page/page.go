// Package page writes a trace as one HTML file that draws its tree and steps through it.
//
// The page's HTML, CSS and JavaScript are the files beside this one, inlined as they are.
// Text from a trace reaches them only as JSON, and they never parse it as markup.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"strings"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

//go:embed page.html *.css *.js
var files embed.FS

// scripts share one scope, and each uses only those before it.
var scripts = []string{"values.js", "scene.js", "search.js", "layout.js", "camera.js", "paint.js", "panels.js", "finding.js", "player.js"}

const (
	maxCall   = 160 // characters of the call in the heading
	maxResult = 120
)

// IsPage reports whether text starts as page.html does.
func IsPage(text []byte) bool {
	return regexp.MustCompile(`\A<!doctype html>(?s:.{0,1000})<title>.* · kata trace</title>`).Match(text)
}

// Write writes t as a page that needs no other file and makes no request.
func Write(w io.Writer, t *trace.Trace) error {
	page, err := template.ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	style, err := inline("page.css", "scene.css", "finding.css")
	if err != nil {
		return err
	}
	script, err := inline(scripts...)
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Trace                *trace.Trace
		Call, Result, Policy string
		Style                template.CSS
		Script               template.JS
		Data                 data
	}{
		Trace:  t,
		Call:   value.Cut(t.ShowCall(), maxCall),
		Result: t.Result.Brief(maxResult),
		Policy: fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s", digest(style), digest(script)),
		Style:  template.CSS(style),
		Script: template.JS(script),
		Data:   pack(t),
	})
}

// inline joins files, with the line ends that a browser hashes whatever the checkout has.
func inline(names ...string) (string, error) {
	var all []byte
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			return "", err
		}
		all = append(append(all, '\n'), text...)
	}
	return strings.ReplaceAll(string(all), "\r\n", "\n"), nil
}

// digest is the Content-Security-Policy source that allows exactly text.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
