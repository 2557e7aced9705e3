const isPhone = window.innerWidth < 600;

export const Platform = {
  isDesktop: !isPhone,
  isDesktopApp: !isPhone,
  isMobile: isPhone,
  isMobileApp: isPhone,
  isAndroidApp: isPhone,
  isIosApp: false,
  isPhone,
  isTablet: false,
  isMacOS: navigator.userAgent.includes('Mac'),
  isWin: navigator.userAgent.includes('Windows'),
  isLinux: navigator.userAgent.includes('Linux'),
  isSafari: false,
  resourcePathPrefix: `${location.origin}/files/`,
};
