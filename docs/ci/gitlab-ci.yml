# Save as .gitlab-ci.yml. It expects srn as a submodule in tools/srn, and your RTL in rtl.
regress:
  image: debian:12
  parallel: 2
  variables:
    GIT_SUBMODULE_STRATEGY: normal
    LEVEL: smoke
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
      variables:
        LEVEL: nightly
    - when: on_success
  cache:
    key: srn-$CI_NODE_INDEX
    paths: [.srn-cache]
  script:
    # GitLab counts its parallel jobs from 1.
    - tools/srn/scripts/regress --rtl rtl --level "$LEVEL" --shard "$((CI_NODE_INDEX - 1))/$CI_NODE_TOTAL" --cache .srn-cache --time-limit 3000 --junit srn-results/junit.xml
  artifacts:
    when: always
    paths: [srn-results]
    reports:
      junit: srn-results/junit.xml
