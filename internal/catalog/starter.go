package catalog

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

// Starter returns a commented spec for an author to change. It points editors at a spec.SchemaFile beside it.
func Starter(id string) ([]byte, error) {
	if err := spec.CheckID(id); err != nil {
		return nil, err
	}
	scalar, err := yaml.Marshal(id) // an id such as null needs quotes
	slots := struct{ ID, Schema string }{strings.TrimSpace(string(scalar)), spec.SchemaFile}
	return []byte(templates.Fill("starter.yaml", slots)), err
}
