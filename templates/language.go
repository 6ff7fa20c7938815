package templates

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/template"

	"gopkg.in/yaml.v3"
)

// A Language is the name of a file in languages, without its extension. The zero value is English.
type Language string

// English is the language of a spec that names none.
const English Language = "en"

// Languages lists the languages that there are.
func Languages() []Language { return slices.Sorted(maps.Keys(sets)) }

// Named finds a language by its code or by another name that its file gives, such as zh-CN.
func Named(name string) (_ Language, ok bool) {
	name = strings.ToLower(strings.ReplaceAll(name, "_", "-"))
	for _, l := range Languages() {
		if name == string(l) || slices.Contains(strings.Split(l.Say("other-names"), ", "), name) {
			return l, true
		}
	}
	return "", false
}

// Say returns a text that has no slots.
func (l Language) Say(key string) string { return l.Fill(key, nil) }

// Fill returns a text, or a .tmpl file, with its slots filled from data. Either may include a text by its key.
func (l Language) Fill(key string, data any) string {
	var b strings.Builder
	must(sets[cmp.Or(l, English)]().ExecuteTemplate(&b, key, data))
	return b.String()
}

// Labelled puts a label and a colon before text.
func (l Language) Labelled(label, text string) string {
	return l.Fill("labelled", struct{ Label, Text string }{label, text})
}

// sets holds each language's templates, which are parsed on first use.
var sets = func() map[Language]func() *template.Template {
	entries, err := files.ReadDir("languages")
	must(err)
	sets := map[Language]func() *template.Template{}
	for _, entry := range entries {
		l := Language(strings.TrimSuffix(entry.Name(), ".yaml"))
		sets[l] = sync.OnceValue(l.parse)
	}
	return sets
}()

func (l Language) parse() *template.Template {
	set := template.Must(template.ParseFS(files, "*.tmpl"))
	for key, text := range l.texts() {
		template.Must(set.New(key).Parse(text))
	}
	return set
}

func (l Language) texts() (texts map[string]string) {
	data, err := files.ReadFile("languages/" + string(l) + ".yaml")
	must(err)
	must(yaml.Unmarshal(data, &texts))
	return texts
}

func must(err error) {
	if err != nil {
		panic(err) // the templates and their data are both ours
	}
}
