package spec

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// FuzzLoad checks that any bytes give either a usable spec or a list of mistakes.
func FuzzLoad(f *testing.F) {
	f.Add([]byte(plain))
	f.Add([]byte(strings.Replace(plain, "used[i]\n", "*p\n", 1)))
	f.Add([]byte("\ufeff---\r\n" + strings.ReplaceAll(plain, "\n", "\r\n")))
	f.Add([]byte("a: &a [*a]\nb: {<<: *a}\n"))
	samples, _ := filepath.Glob("testdata/*.yaml")
	for _, file := range samples {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Load("k.yaml", data)
		if err != nil {
			if p, ok := errors.AsType[*Problems](err); !ok || s != nil || len(p.Lines()) == 0 {
				t.Fatalf("got %v and the error %v", s, err)
			}
			return
		}
		if err := CheckID(s.ID); err != nil {
			t.Error(err)
		}
		for _, example := range s.Examples {
			s.Outside(example.Args)
			if args, err := s.ParseInput(string(example.Args)); args != example.Args {
				t.Errorf("the example %s reads back as %s, %v", example.Args, args, err)
			}
		}
	})
}

// FuzzParseInput checks that what is accepted becomes JSON that reads back as itself.
func FuzzParseInput(f *testing.F) {
	var specs []*Spec
	for i, seed := range []struct{ goType, text string }{
		{"int", `{"x":-12}`}, {"uint64", `{x: 1_000}`}, {"float64", `{"x":2.5e3}`}, {"bool", `{"x":true}`},
		{"byte", `{"x":"."}`}, {"string", `{"x":"全\n\ud83d\ude00"}`}, {"[]string", `{"x":["a",""]}`},
		{"[][]int", `{"x":[&a [1],*a,null]}`}, {"[][]byte", `{"x":[["a","b"],"cd"]}`},
		{"[]string", `Input: x = ["a"，'b', c]`}, {"*TreeNode", "[1,None,2]"},
		{"[2]byte", `{"x":"ab"}`}, {"*TreeNode", `{"x":[1,null,2,3]}`},
	} {
		specs = append(specs, taking(f, seed.goType, "", ""))
		f.Add(uint8(i), seed.text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		s := specs[int(which)%len(specs)]
		args, err := s.ParseInput(text)
		if err != nil {
			return
		}
		s.Outside(args)
		if again, err := s.ParseInput(string(args)); again != args || !json.Valid([]byte(args)) {
			t.Errorf("%q is read as %s, and that as %s, %v", text, args, again, err)
		}
	})
}
