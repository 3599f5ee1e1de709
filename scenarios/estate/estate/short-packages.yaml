summary: A short package takes the imports that plainly lie in it. A prefix, or a folder of scripts, takes none.
fixture:
  repository: false
  repositories:
    core:
      commits:
        - write:
            src/billing/__init__.py: ""
            redis/start.py: ""
            Buffer.java: "package okio; class Buffer {}"
    six: { commits: [{ write: { six.py: "" } }] }
    app:
      commits:
        - write:
            main.py: "import redis, six\nfrom billing.tax import rate\n"
            A.java: "package app; import okio.Buffer; import okio.other.Thing;"
parameters: { repos: [app, core, six] }
expect:
  outputs:
    links:
      columns: [to_layer, import_name, package_name]
      rows: [[core, billing.tax.rate, billing], [core, okio.Buffer, okio], [six, six, six]]
    receipt: { too_short: 2 }
