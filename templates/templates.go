// Package templates holds the backtracking framework, written once with named
// slots, and the fixed text of exercises. It serves the kata command alone.
package templates

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed *.tmpl
var files embed.FS

var all = template.Must(template.ParseFS(files, "*.tmpl"))

// Fill returns the named template with its slots filled from data.
func Fill[T any](name string, data T) string {
	var b strings.Builder
	if err := all.ExecuteTemplate(&b, name+".tmpl", data); err != nil {
		panic(err) // the templates and their data are both ours
	}
	return b.String()
}
