summary: Types are read in any letter case, and the layer with two classes of a name joins neither.
fixture: estate
parameters: { repos: [web, api, core, legacy], join_types: [CLASS] }
expect:
  outputs: { joined: [{ type: class, name: Config, layers: "api, web" }] }
