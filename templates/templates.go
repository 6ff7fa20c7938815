// Package templates holds the backtracking framework, written once with named
// slots, and the fixed text of exercises, in one file for each language. It
// serves the kata command alone.
package templates

import "embed"

//go:embed *.tmpl languages/*.yaml
var files embed.FS

// Fill returns the named template with its slots filled from data, in English.
func Fill[T any](name string, data T) string { return English.Fill(name+".tmpl", data) }
