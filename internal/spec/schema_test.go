package spec

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	"gopkg.in/yaml.v3"
)

func resolvedSchema(t *testing.T) *jsonschema.Resolved {
	t.Helper()
	var schema jsonschema.Schema
	if err := json.Unmarshal([]byte(Schema), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

// validate reads a spec as an editor would, and checks it against the schema.
func validate(t *testing.T, schema *jsonschema.Resolved, data []byte) error {
	t.Helper()
	var document any
	if err := yaml.Unmarshal(data, &document); err != nil {
		t.Fatal(err)
	}
	return schema.Validate(document)
}

// offered returns the keys or words that the loader names when an edit gives it one that it does not know.
func offered(t *testing.T, old, new string) []string {
	t.Helper()
	_, err := Load("k.yaml", edited(t, old, new))
	if err == nil {
		t.Fatalf("the spec loads with %q", new)
	}
	match := regexp.MustCompile(`(?:it takes the keys|write one of) (.*)`).FindStringSubmatch(err.Error())
	if match == nil {
		t.Fatalf("%q is answered with no choices: %v", new, err)
	}
	return strings.Split(match[1], ", ")
}

func TestSchemaHasTheLoadersKeys(t *testing.T) {
	root := resolvedSchema(t).Schema()
	for before, mapping := range map[string]*jsonschema.Schema{
		"goal: all\n":         root,
		"  start: 0\n":        root.Properties["path"],
		"  about: the rest\n": root.Properties["choices"],
		"  about: all placed": root.Properties["end"],
		"      why: taken\n":  root.Definitions["rule"],
		"    want: [[7]]\n":   root.Definitions["example"],
		"len: [1, 7], ":       root.Definitions["limits"],
	} {
		indent := before[:len(before)-len(strings.TrimLeft(before, " "))]
		unknown := indent + "zzzzzzzz: 1\n"
		if strings.HasSuffix(before, ", ") {
			unknown = "zzzzzzzz: 1, "
		}
		want := slices.Sorted(slices.Values(offered(t, before, unknown+before)))
		if diff := cmp.Diff(want, slices.Sorted(maps.Keys(mapping.Properties))); diff != "" {
			t.Errorf("keys beside %q (-loader +schema):\n%s", before, diff)
		}
		if validate(t, resolvedSchema(t), edited(t, before, unknown+before)) == nil {
			t.Errorf("the schema allows an unknown key beside %q", before)
		}
	}
}

func TestSchemaHasTheLoadersWords(t *testing.T) {
	root := resolvedSchema(t).Schema()
	for key, old := range map[string]string{"goal": "goal: all", "compare": "compare: any-order", "difficulty": "compare: any-order"} {
		var words []string
		for _, word := range root.Properties[key].Enum {
			words = append(words, word.(string))
		}
		if diff := cmp.Diff(offered(t, old, key+": zzzzzzzz"), words); diff != "" {
			t.Errorf("%s (-loader +schema):\n%s", key, diff)
		}
	}
	if id := root.Properties["id"]; id.Pattern != idForm.String() || id.Not.Pattern != reservedIDs.String() {
		t.Errorf("an id must match %s and not %s, unlike in the loader", id.Pattern, id.Not.Pattern)
	}
}

func TestSchemaAcceptsSoundSpecs(t *testing.T) {
	schema := resolvedSchema(t)
	for _, pattern := range []string{"../../problems/*.yaml", "../../gen/testdata/*.yaml"} {
		files, _ := filepath.Glob(pattern)
		if len(files) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if err := validate(t, schema, data); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

// The loader's other mistakes lie in the YAML itself, in the Go, or in what the signature's types allow.
func TestSchemaRejectsMistakesOfShape(t *testing.T) {
	schema := resolvedSchema(t)
	if err := validate(t, schema, []byte(plain)); err != nil {
		t.Fatalf("without a mistake: %v", err)
	}
	for _, name := range []string{
		"near key", "far key", "key glued to its value", "missing keys", "no example", "no want", "no end condition",
		"later format", "format that is no version", "bad id", "reserved id", "bad words", "list for text", "bare rule",
		"mangled: braces", "any-valid alone", "bad limits", "empty",
	} {
		m := mistakes[slices.IndexFunc(mistakes, func(m []string) bool { return m[0] == name })]
		if validate(t, schema, edited(t, m[1:]...)) == nil {
			t.Errorf("the schema accepts the mistake %q", name)
		}
	}
}
