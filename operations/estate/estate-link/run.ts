import { Frame, gather, numberColumn, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import { LINKS } from './contract.js';
import { allRows, type Entity, entitiesOf, join, joinTypes, layersOf } from './entities.js';
import { dependenciesOf, link } from './link.js';
import { entityView, layerView, parseRoot } from './views.js';

export const run: Run<typeof contract> = ({ inputs, parameters }) => {
  const frame = allRows(inputs);
  const types = joinTypes(parameters.join_types);
  const root =
    parameters.root === undefined
      ? undefined
      : { ...parseRoot(parameters.root), depth: parameters.depth, top: parameters.top };
  const entities = entitiesOf(frame);
  const { groups, tooCommon } = join(entities, frame, types, parameters.join_max_layers);
  const { layer, name, ecosystem, local } = frame.columns;
  const isLocal = ({ start, end }: Entity) => !local.values.subarray(start, end).includes(0);
  const pathOf = ({ start }: Entity) => frame.cell('path', start) as string;
  const { links: found, ambiguous, counts } = link(entities, { isLocal, pathOf, minSegments: parameters.min_segments });

  const wanted = parameters.derived ? found : [];
  const layers = layer.dictionary!;
  const view =
    root && root.type !== 'layer' ? entityView(frame, entities, wanted, root) : layerView(layers, wanted, root);
  const [from, to] = [view.links.map((it) => it.from.start), view.links.map((it) => it.to.start)];
  const links = new Frame(LINKS, {
    from_layer: gather(layer, from),
    to_layer: gather(layer, to),
    import_name: gather(name, from),
    package_name: gather(name, to),
    derived: numberColumn(from.map(() => 1)),
    ecosystem: gather(ecosystem, from),
    files: numberColumn(view.links.map((it) => it.from.end - it.from.start)),
  });
  return {
    outputs: {
      links,
      dependencies: dependenciesOf(view.links),
      ambiguous: ambiguous.map(({ from, candidates }) => ({
        from_layer: from.layer,
        import_name: from.name,
        package_name: candidates[0]!.name,
        ecosystem: from.ecosystem,
        declared_in: layersOf(candidates),
      })),
      joined: groups.map((group) => ({
        type: group[0]!.type,
        name: group[0]!.name,
        ecosystem: group[0]!.ecosystem,
        layers: layersOf(group),
      })),
      nodes: view.nodes,
      edges: view.edges,
      receipt: {
        ...counts,
        derived_links: links.length,
        distinct_import_names: new Set(links.columns.import_name.values).size,
        ambiguous: ambiguous.length,
        links_left_out: found.length - links.length,
        layers: layers.length,
        entities: entities.length,
        joined_names: groups.length,
        ...(types.includes('function') && {
          joined_functions: groups.filter(([first]) => first!.type === 'function').length,
        }),
        names_too_common: tooCommon,
        observed_edges: frame.length - entities.filter(({ type }) => type === 'file').length,
        nodes_left_out: view.nodesLeftOut,
      },
    },
    consumption: { nodes: entities.length },
  };
};
