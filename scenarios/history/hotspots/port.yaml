summary: A file that is ported to another language keeps its history, though no line stays.
fixture:
  commits:
    - { write: { Call.java: "class Call {}\n" } }
    - write:
        Call.java: |
          public final class Call {
            private final Request request;
            public Response execute() throws IOException { return client.send(request); }
          }
    - delete: [Call.java]
      write:
        Call.kt: |
          class Call(private val request: Request) {
            fun execute(): Response = client.send(request)
          }
expect:
  outputs:
    files: [{ path: Call.kt, revisions: 3, added: 8, deleted: 5 }]
