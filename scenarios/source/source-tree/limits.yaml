summary: Files past the depth or the count are still listed, with the reason why their content is not pinned.
fixture:
  commits:
    [
      {
        label: tip,
        write: { a: "", b/c/d: "", e: "", f: "", link: { mode: symlink, text: a }, sub: { mode: gitlink } },
      },
    ]
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
limits: { max_depth: 2, max_files: 2 }
expect:
  outputs:
    files:
      columns: [path, kind]
      rows: [[a, file], [b/c/d, too_deep], [e, file], [f, too_many], [link, symlink], [sub, submodule]]
