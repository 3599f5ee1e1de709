summary: A name that has lost its definition is a leftover where it still stands, with no history to go on.
fixture:
  commits:
    - write:
        {
          lib.py: "def load_user():\n    pass\n",
          app.py: "import lib\nlib.load_user()\n",
          other.py: "LoadUser(reload_user)\n",
        }
  work_tree: { unstaged: { lib.py: "def get_user():\n    pass\n" } }
expect:
  outputs:
    leftovers: [{ text: load_user, path: app.py, line: 2, because_path: lib.py }]
    warnings: [{ path: app.py, line: 2, reason: 'still uses "load_user", which lib.py no longer defines' }]
