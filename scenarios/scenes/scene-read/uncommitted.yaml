summary: With no commit, there is no newest scene.
fixture: { commits: [{ write: [a] }] }
expect: { error: no scene has been committed }
