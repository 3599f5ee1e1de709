summary: What the two engines could read differently is refused, whether or not ripgrep is there.
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 1000 }
  files: []
parameters: { text: '\pL', regex: true }
expect:
  error: "ripgrep's Unicode classes may hold other characters"
