summary: Four near-copies from one commit are one lineage, though each has names of its own.
fixture:
  commits:
    - write:
        a.js: |
          async function getUser(userId) {
            try {
              const user = await db.findUser(userId);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        b.js: |
          async function getOrder(orderId) {
            try {
              const order = await db.findOrder(orderId);
              return order;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        c.js: |
          async function getItem(itemId) {
            try {
              const item = await db.findItem(itemId);
              return item;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        d.js: |
          async function getShop(shopId) {
            try {
              const shop = await db.findShop(shopId);
              return shop;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { outcome: hypothesis, lineages: 1, copies: 3, twins: 3 }
