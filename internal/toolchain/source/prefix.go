package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// A Prefix starts each name that is added to a package, so that none can clash with the package's own.
type Prefix string

// FreePrefix returns one that occurs nowhere in p.
func (p *Package) FreePrefix() Prefix {
	prefix := "kata_"
	for slices.ContainsFunc(p.Files, func(f File) bool { return bytes.Contains(f.Data, []byte(prefix)) }) {
		prefix += "_"
	}
	return Prefix(prefix)
}

// Code is Sprintf for generated Go, in which § stands for the prefix. A § in args stays as it is.
func (prefix Prefix) Code(format string, args ...any) string {
	return fmt.Sprintf(strings.ReplaceAll(format, "§", string(prefix)), args...)
}
