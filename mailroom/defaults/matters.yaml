# The firm's matters. Changes apply without a restart. See docs/matters.md.
#
# matters:
#   - id: "2026-014"
#     name: Project Juniper
#     aliases: [Juniper]
#     parties: [Acme Corp.]
#     local_only: true        # Its documents reach no model or other service.
matters: []
