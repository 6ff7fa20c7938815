package spec

import _ "embed"

// Schema is the format's JSON Schema, for editors. Load knows more: it reads the Go and the types too.
//
//go:embed schema.json
var Schema string

// SchemaFile is the name of the schema's copy beside a starter spec.
const SchemaFile = "kata.schema.json"
